export interface HostPaths {
  readonly dataDir: string;
  /** The built product, with the scripts that run in plugin workers and sandboxes. */
  readonly installation: string;
  /** The plugin groups that come with Toolbus. */
  readonly bundledGroups: string;
}
