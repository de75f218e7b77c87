/**
 * Runs inside QuickJS before a script, and is all that the script is given. It is not trusted: every limit is kept
 * outside. Everything crosses as JSON, since the engine's interface ends a string at its first NUL.
 */
export const PRELUDE = String.raw`(call, log, finish, mark, toolNames) => {
  const { parse, stringify } = JSON;
  const revive = (_, value) =>
    typeof value === 'string' && value.startsWith(mark) ? BigInt(value.slice(mark.length)) : value;
  const decode = (json) => (json.includes(mark) ? parse(json, revive) : parse(json));
  const encode = (value) =>
    stringify(value, (_, part) => {
      if (typeof part === 'bigint') return mark + part;
      if (part instanceof Promise) throw new TypeError('A promise stands where a value should. Is an "await" missing?');
      if (part instanceof Error) return String(part);
      return part instanceof Map ? Object.fromEntries(part) : part instanceof Set ? [...part] : part;
    });
  const show = (value) => (typeof value === 'object' && !(value instanceof Error) ? encode(value) : String(value));

  // Errors that have rejected a promise, until some code of the script's is given them.
  const unhandled = new Set();
  const escaped = (error) => (unhandled.add(error), error);
  const caught = (...named) => void unhandled.delete(named.length > 0 ? named[0] : [...unhandled].pop());
  Object.assign(globalThis, { $escaped: escaped, $caught: caught });
  const { then } = Promise.prototype;
  const isOwn = (handler) => typeof handler === 'function' && !String(handler).includes('[native code]');
  const tracking = (handler, before) =>
    isOwn(handler)
      ? (value) => {
          before?.(value);
          try {
            return handler(value);
          } catch (error) {
            throw escaped(error);
          }
        }
      : handler;
  Promise.prototype.then = function (onValue, onError) {
    return then.call(this, tracking(onValue), tracking(onError, caught));
  };
  for (const name of ['all', 'allSettled', 'any', 'race']) {
    const combine = Promise[name];
    Promise[name] = function (items) {
      const all = [...items];
      for (const item of all) if (item instanceof Promise) then.call(item, undefined, caught);
      return then.call(combine.call(this, all), undefined, (error) => Promise.reject(escaped(error)));
    };
  }

  const waiting = new Map();
  const tool = (name) => async (args = {}) => {
    const json = encode(args);
    if (!json?.startsWith('{')) throw new TypeError(name + ' takes one object of arguments.');
    // Made here, so that it has the script's line.
    const error = new Error();
    const [failed, text] = await new Promise((resolve) => waiting.set(call(name, json), resolve));
    if (!failed) return decode(text);
    error.message = parse(text);
    throw escaped(error);
  };
  const known = Object.create(null);
  for (const name of parse(toolNames)) known[name] = tool(name);
  // An unknown name is called too, for the gateway to say which one was meant.
  const isName = (key) => typeof key === 'string' && key !== 'then' && key !== 'toJSON';
  globalThis.tools = new Proxy(known, { get: (_, key) => known[key] ?? (isName(key) ? tool(key) : undefined) });

  const print = (...values) => log(stringify(values.map(show).join(' ')));
  globalThis.console = { log: print, info: print, warn: print, error: print, debug: print, table: print, dir: print };

  const explain = (error) => {
    const line = /script\.js:(\d+)/.exec(error?.stack)?.[1];
    return (error instanceof Error ? error : 'It threw ' + show(error)) + (line ? ' (line ' + line + ')' : '');
  };
  return {
    start: (script, syntaxError) =>
      void (async () => {
        if (syntaxError) throw syntaxError;
        const value = await script();
        return value === undefined ? 'The script returned nothing. Use "return" to get a value back.' : show(value);
      })().then(
        (text) => finish(0, stringify(text)),
        (error) => finish(1, stringify(explain(error))),
      ),
    unhandled: () => stringify([...unhandled].slice(0, 5).map(explain).join('\n')),
    answer: (id, failed, text) => {
      waiting.get(id)([failed, text]);
      waiting.delete(id);
    },
  };
}`;
