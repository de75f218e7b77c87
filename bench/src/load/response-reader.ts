export interface HttpResponse {
  readonly status: number;
  /** The status line and the headers. */
  readonly head: string;
  readonly body: string;
}

/** Reads an HTTP/1.1 response. It asks for the text up to a delimiter, or for so many characters. */
function* readResponse(): Generator<string | number, HttpResponse, string> {
  const head = yield '\r\n\r\n';
  let body = '';
  if (/^transfer-encoding: chunked/im.test(head)) {
    for (let size = 1; size > 0;) {
      size = Number.parseInt(yield '\r\n', 16);
      body += yield size;
      yield '\r\n';
    }
  } else {
    body = yield Number(/^content-length: (\d+)/im.exec(head)?.[1] ?? 0);
  }
  return { status: Number(head.slice(9, 12)), head, body };
}

/** Finds one response in the text of a socket. The text must be Latin-1, so that a character is a byte. */
export class ResponseReader {
  readonly #steps = readResponse();
  #step = this.#steps.next();
  #unread = '';

  /** Returns the response once it is whole. */
  push(text: string): HttpResponse | undefined {
    this.#unread += text;
    while (!this.#step.done) {
      const wanted = this.#step.value;
      const end = typeof wanted === 'number' ? wanted : this.#unread.indexOf(wanted);
      if (end === -1 || end > this.#unread.length) return undefined;
      this.#step = this.#steps.next(this.#unread.slice(0, end));
      this.#unread = this.#unread.slice(typeof wanted === 'number' ? end : end + wanted.length);
    }
    return this.#step.value;
  }
}
