import { expect, test } from 'vitest';
import { savedPath, startBrowsing, userOf } from '../browser/support.ts';
import { buses } from '../support/gateway.ts';
import { auditOf } from './support.ts';

test.each(buses)('profiles decide who may download, list and delete a file, on %s', async (bus) => {
  const { gateway, site } = await startBrowsing({ '/': `<p>${'word '.repeat(2000)}` }, { bus });
  const setProfile = (profile) => gateway.api('PUT', '/profiles/team', profile);
  await setProfile({ allow: ['*'], setAsideAboveKiB: 4 });
  const key = await gateway.createKey('ana', 'team');
  const ana = await userOf(gateway, site.url, { key });
  const path = savedPath(await ana.call('crawl_page', { url: site.url }));
  const result = savedPath(await ana.call('read_saved_file', { path, length: 9000 }));
  const download = (file) =>
    fetch(`${gateway.url}/files/${file}`, { headers: { authorization: `Bearer ${key}` } });
  const status = async (file) => (await download(file)).status;

  for (const profile of [
    { allow: [] },
    { allow: ['*'], deny: ['source:browser'] },
    { allow: ['*'], deny: ['saved-file:///*'] },
  ]) {
    await setProfile({ allow: ['*'] });
    await expect.poll(() => status(path)).toBe(200);
    await setProfile(profile);
    await expect.poll(() => status(path)).toBe(404);
    expect(await status(path.replace('crawl_cache', '%63rawl_cache'))).toBe(404);
    expect(await status(result)).toBe(200);
    expect((await gateway.api('GET', '/files', undefined, key)).body).toMatchObject([{ path: result }]);
    expect((await gateway.api('DELETE', `/files/${encodeURIComponent(path)}`, undefined, key)).status).toBe(
      404,
    );
  }

  const target = `saved-file:///${path}`;
  await expect
    .poll(() => auditOf(gateway, 'user=ana'))
    .toEqual(
      expect.arrayContaining([
        expect.objectContaining({ method: 'download', target, outcome: 'ok' }),
        expect.objectContaining({
          method: 'download',
          target,
          outcome: 'forbidden',
          detail: 'denied by profile "team"',
        }),
      ]),
    );
  expect(JSON.stringify(await auditOf(gateway, '', key))).not.toContain('forbidden');
});
