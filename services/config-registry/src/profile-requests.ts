import type { Intake } from '@toolbus/bus';
import {
  allProfiles,
  apiProfiles,
  CURRENT,
  ErrorCode,
  listProfiles,
  Name,
  Profile,
  putProfile,
  removeProfile,
  type ShownProfile,
  ToolbusError,
  validate,
} from '@toolbus/contracts';
import { warningsOf } from './profile-warnings.ts';
import type { Registry } from './registry.ts';

export const profilesOf = ({ settings, profiles }: Registry): Map<string, ShownProfile> =>
  allProfiles(settings.values.get(CURRENT), profiles.values);

export function serveProfileRequests(registry: Registry): Intake[] {
  const { bus } = registry;
  const store = bus.store(apiProfiles);

  function checkEditable(name: string): void {
    const { origin = 'api', file } = profilesOf(registry).get(name) ?? {};
    if (origin === 'api') return;
    const cause =
      origin === 'file' ? `declared in ${file}. Change it there` : 'built in, and cannot be changed';
    throw new ToolbusError(ErrorCode.Conflict, `Profile "${name}" is ${cause}.`);
  }

  return [
    bus.serve(listProfiles, () =>
      [...profilesOf(registry).values()].toSorted((a, b) => (a.name < b.name ? -1 : 1)),
    ),

    bus.serve(putProfile, async ({ name, input }) => {
      checkEditable(validate(Name, name, 'Invalid profile name'));
      const profile = validate(Profile, input, 'Invalid profile');
      await store.change(name, () => profile);
      const warnings = warningsOf(registry, profile);
      return { name, origin: 'api' as const, ...profile, ...(warnings.length > 0 && { warnings }) };
    }),

    bus.serve(removeProfile, async ({ name }) => {
      // The API's own comes first: removing it is how to settle a clash with the file.
      if (!registry.profiles.values.has(name)) {
        checkEditable(name);
        throw new ToolbusError(ErrorCode.NotFound, `There is no profile named "${name}".`);
      }
      await store.delete(name);
      return {};
    }),
  ];
}
