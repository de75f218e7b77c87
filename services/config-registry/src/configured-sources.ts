import {
  builtInSources,
  CURRENT,
  groupNames,
  type InstanceMode,
  type SourceStatus,
} from '@toolbus/contracts';
import type { Registry } from './registry.ts';

export interface ConfiguredSource {
  readonly name: string;
  readonly kind: SourceStatus['kind'];
  readonly instances: InstanceMode;
  readonly prefix?: string;
  readonly hideTools?: readonly string[];
  readonly pinned?: boolean;
}

/** Undefined for a source that should not be running. */
export function findSource({ servers, settings }: Registry, name: string): ConfiguredSource | undefined {
  const entry = servers.values.get(name)?.entry;
  if (entry) {
    const { enabled, instances, prefix, hideTools, pinned } = entry;
    return enabled ? { name, kind: 'server', instances, prefix, hideTools, pinned } : undefined;
  }
  const current = settings.values.get(CURRENT);
  const group = current?.toolGroups.whitelist.find((listed) => listed.name === name);
  if (group) return { name, kind: 'plugin', instances: 'pool', pinned: group.pinned };
  const isBuiltIn = builtInSources(current, servers.values).includes(name);
  return isBuiltIn ? { name, kind: 'builtin', instances: 'pool', prefix: '' } : undefined;
}

export function configuredSources(registry: Registry): ConfiguredSource[] {
  const [current, servers] = [registry.settings.values.get(CURRENT), registry.servers.values];
  const groups = groupNames(current);
  const names = [...new Set([...servers.keys(), ...groups, ...builtInSources(current, servers)])].toSorted();
  return names.flatMap((name) => findSource(registry, name) ?? []);
}
