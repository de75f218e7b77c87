function sharedLength(label: string, text: string): number {
  let length = 0;
  while (length < label.length && label[length] === text[length]) length++;
  return length;
}

interface Branch<Value> {
  /** The text that leads here from the branch above. */
  label: string;
  readonly values: Value[];
  /** By the first character of their labels. */
  children?: Map<string, Branch<Value>>;
}

/** A radix tree: a search costs as much as the text that it is given and the values that it finds. */
export class PrefixTree<Value> {
  readonly #root: Branch<Value> = { label: '', values: [] };

  add(key: string, value: Value): void {
    let branch = this.#root;
    for (let rest = key; rest !== '';) {
      const children = (branch.children ??= new Map<string, Branch<Value>>());
      const child = children.get(rest.charAt(0)) ?? { label: rest, values: [] };
      const shared = sharedLength(child.label, rest);
      branch = child;
      if (shared < child.label.length) {
        child.label = child.label.slice(shared);
        branch = {
          label: rest.slice(0, shared),
          values: [],
          children: new Map([[child.label.charAt(0), child]]),
        };
      }
      children.set(rest.charAt(0), branch);
      rest = rest.slice(shared);
    }
    branch.values.push(value);
  }

  /** The values whose keys the text starts with. */
  *leadingTo(text: string): Generator<Value> {
    let [branch, position]: [Branch<Value> | undefined, number] = [this.#root, 0];
    while (branch && text.startsWith(branch.label, position)) {
      yield* branch.values;
      position += branch.label.length;
      branch = branch.children?.get(text.charAt(position));
    }
  }

  /** The values whose keys start with the prefix. */
  *startingWith(prefix: string): Generator<Value> {
    let [branch, rest]: [Branch<Value> | undefined, string] = [this.#root, prefix];
    while (branch && !branch.label.startsWith(rest)) {
      if (!rest.startsWith(branch.label)) return;
      rest = rest.slice(branch.label.length);
      branch = branch.children?.get(rest.charAt(0));
    }
    // The loop also visits what it appends.
    const below = branch ? [branch] : [];
    for (const { values, children } of below) {
      yield* values;
      for (const child of children?.values() ?? []) below.push(child);
    }
  }
}
