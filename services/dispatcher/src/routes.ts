import {
  byKind,
  type CatalogEntry,
  type InstanceMode,
  type ItemKind,
  type JsonText,
  sourceCall,
} from '@toolbus/contracts';
import type { HeaderParam } from '@toolbus/protocol';

export interface Source {
  readonly name: string;
  readonly instances: InstanceMode;
  readonly offers: readonly string[];
  readonly instructions: string | undefined;
  readonly serverInfo: JsonText | undefined;
  readonly contract: ReturnType<typeof sourceCall>;
}

export const toSource = ({ source, instances, offers, instructions, serverInfo }: CatalogEntry): Source => ({
  name: source,
  instances,
  offers,
  instructions,
  serverInfo: serverInfo && JSON.stringify(serverInfo),
  contract: sourceCall(source),
});

/** A source of which only the name is known. */
export const bareSource = (source: string): Source =>
  toSource({ source, instances: 'pool', offers: [], ...byKind(() => []) });

/** Where a published name or URI leads. */
export interface Route {
  readonly source: Source;
  readonly kind: ItemKind;
  /** The source's own name or URI. */
  readonly key: string;
  readonly published: string;
  /** As the source sent it. A URI that the source does not list has none. */
  readonly definition?: JsonText;
  /** The templates of its source that a URI fits. */
  readonly templates?: readonly Route[];
  /** This is a reading of a URI without its query, fragment and final slash. */
  readonly isBare?: boolean;
  readonly hidden?: boolean;
  readonly withheld?: boolean;
  /** The definition under its published name, once a list has needed it. */
  renamed?: JsonText;
  headerParams?: readonly HeaderParam[];
}
