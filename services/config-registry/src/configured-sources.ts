import { CURRENT, groupNames, type InstanceMode, type SourceStatus } from '@toolbus/contracts';
import type { Registry } from './registry.ts';

export interface ConfiguredSource {
  readonly name: string;
  readonly kind: SourceStatus['kind'];
  readonly instances: InstanceMode;
  readonly prefix?: string;
  readonly hideTools?: readonly string[];
}

/** Undefined for a source that should not be running. */
export function findSource({ servers, settings }: Registry, name: string): ConfiguredSource | undefined {
  const entry = servers.values.get(name)?.entry;
  if (entry) {
    const { enabled, instances, prefix, hideTools } = entry;
    return enabled ? { name, kind: 'server', instances, prefix, hideTools } : undefined;
  }
  const isGroup = groupNames(settings.values.get(CURRENT)).includes(name);
  return isGroup ? { name, kind: 'plugin', instances: 'pool' } : undefined;
}

export function configuredSources(registry: Registry): ConfiguredSource[] {
  const groups = groupNames(registry.settings.values.get(CURRENT));
  const names = [...new Set([...registry.servers.values.keys(), ...groups])].toSorted();
  return names.flatMap((name) => findSource(registry, name) ?? []);
}
