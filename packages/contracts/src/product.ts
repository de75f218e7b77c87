/** How Toolbus introduces itself to clients and servers. A test keeps the version equal to the package's. */
export const PRODUCT = { name: 'toolbus', version: '0.1.0' } as const;
