export interface HostPaths {
  readonly dataDir: string;
  /** Files outside the data folder that open the bus. */
  readonly credentials: readonly string[];
  /** The built product, with the scripts that run in plugin workers and sandboxes. */
  readonly installation: string;
  /** The plugin groups that come with Toolbus. */
  readonly bundledGroups: string;
}
