/** Where Toolbus's own files appear inside a sandbox. */
export const INSIDE = {
  gate: '/run/toolbus/gate.cjs',
  tunnel: '/run/toolbus/tunnel.cjs',
  /** The host's proxy, and the only way out of the sandbox's network. */
  egress: '/run/toolbus/egress.sock',
  scratch: '/run/toolbus/scratch',
} as const;
