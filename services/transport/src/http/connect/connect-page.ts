// The page behind the link in an error. It is the same for everyone, and does all its work through the API.

export const STYLE = `
:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif }
body { max-width: 34rem; margin: 4rem auto; padding: 0 1rem }
section, #sign-in { border-top: 1px solid GrayText; margin-top: 1.5rem }
label, small { display: block }
input, button { font: inherit; padding: .3rem .7rem; margin: .25rem .5rem .25rem 0 }
#notice { font-weight: 600 }
`;

export const BODY = `
<h1>Connect your accounts</h1>
<p id="notice" role="status"></p>
<form id="sign-in" hidden>
  <p>Toolbus must know who you are. Use the key that your MCP client has, and never one that came with the link.</p>
  <label>Your Toolbus key <input name="key" type="password" autocomplete="off" required></label>
  <button>Continue</button>
</form>
<main></main>`;

export const SCRIPT = `
const KEY = 'toolbus.key';
const [notice, signIn, main] = ['#notice', '#sign-in', 'main'].map((selector) => document.querySelector(selector));
let only = new URLSearchParams(location.search).get('server');
let callback = location.hash && Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
history.replaceState(null, '', location.pathname + location.search);

async function api(method, path, body) {
  const response = await fetch('api' + path, {
    method,
    headers: { authorization: 'Bearer ' + sessionStorage.getItem(KEY), 'content-type': 'application/json' },
    body: body && JSON.stringify(body),
  });
  const reply = response.status === 204 ? {} : await response.json();
  if (response.status === 401) sessionStorage.removeItem(KEY);
  if (!response.ok) throw new Error(reply.error.message);
  return reply;
}

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

const tell = (error) => (notice.textContent = error.message);

const action = (work) => async (event) => {
  event.preventDefault();
  notice.textContent = '';
  await work().catch(tell);
  await show();
};

const button = (label, work) => element('button', { type: 'button', onclick: action(work) }, label);

const STATES = { none: 'not connected', connected: 'connected', expired: 'expired' };

function loginRow(whose, state, path) {
  return element('p', {}, element('small', {}, whose + ': ' + STATES[state]),
    path && button('Log in', async () => location.assign((await api('POST', path, {})).url)),
    path && state !== 'none' && button('Disconnect', () => api('DELETE', path)));
}

function secretForm(base, { name, description, optional, isSet }) {
  const path = base + '/secrets/' + encodeURIComponent(name);
  const input = element('input', { type: 'password', autocomplete: 'off', required: true });
  const save = async () => (notice.textContent = (await api('PUT', path, { value: input.value })).errorMessage ?? 'Saved.');
  return element('form', { onsubmit: action(save) },
    element('label', {}, name + (isSet ? ' (set) ' : optional ? ' (optional) ' : ' (not set) '), input),
    description && element('small', {}, description),
    element('button', {}, 'Save'),
    isSet && button('Clear', () => api('DELETE', path)));
}

function section(me, { name, login, secrets }) {
  const server = encodeURIComponent(name);
  const showsTeam = login && (me.admin || !login.own || login.team !== 'none');
  return element('section', {}, element('h2', {}, name),
    login?.own && loginRow('Your account', login.own, '/credentials/' + server + '/login'),
    showsTeam && loginRow("The team's account, for everyone without their own", login.team, me.admin && '/servers/' + server + '/login'),
    ...secrets.map((secret) => secretForm('/credentials/' + server, secret)));
}

async function finishLogin() {
  const response = callback;
  callback = undefined;
  const { name, errorMessage } = await api('POST', '/logins', response);
  only = name;
  notice.textContent = errorMessage ?? 'Connected to ' + name + '. You can close this page.';
}

async function showServers() {
  const me = await api('GET', '/me');
  if (callback) await finishLogin().catch(tell);
  const servers = (await api('GET', '/credentials')).filter(({ name }) => (only ?? name) === name);
  main.replaceChildren(
    element('p', {}, 'Signed in as ' + me.name + '. ', button('Sign out', async () => sessionStorage.removeItem(KEY))),
    ...servers.map((server) => section(me, server)),
    servers.length === 0 ? 'There is nothing here for you to connect.' : '');
}

async function show() {
  if (sessionStorage.getItem(KEY)) await showServers().catch(tell);
  main.hidden = !sessionStorage.getItem(KEY);
  signIn.hidden = !main.hidden;
}

signIn.onsubmit = action(async () => {
  sessionStorage.setItem(KEY, signIn.elements.key.value.trim());
  signIn.reset();
});
await show();
`;
