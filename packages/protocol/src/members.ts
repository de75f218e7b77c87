import type { Payload } from '@toolbus/contracts';

/** Up to here, comparing keys is quicker than hashing them. Nearly every object that we split is smaller. */
const FEW = 8;

export interface Member<Child> {
  readonly key: string;
  /** Undefined once it has been removed. */
  value: Payload | undefined;
  /** The value, already split. */
  child: Child | undefined;
}

/** The members of a JSON object, in order and by key. */
export class Members<Child> {
  readonly all: Member<Child>[] = [];
  #byKey: Map<string, Member<Child>> | undefined;

  find(key: string): Member<Child> | undefined {
    if (this.#byKey) return this.#byKey.get(key);
    for (const member of this.all) if (member.key === key) return member;
    return undefined;
  }

  /** For a key that `find` does not know. */
  add(member: Member<Child>): void {
    this.all.push(member);
    if (this.#byKey) this.#byKey.set(member.key, member);
    else if (this.all.length > FEW) this.#byKey = new Map(this.all.map((each) => [each.key, each]));
  }
}
