// Gives objects numbers, which is all that the program can hold of them.

/** @template T */
export class Numbered {
  /** @type {Map<number, T>} */
  #objects = new Map();
  /** Zero is never given out, and stands for no object. */
  #last = 0;

  /** @param {T | null} object */
  add(object) {
    this.#last += 1;
    if (object !== null) {
      this.#objects.set(this.#last, object);
    }
    return this.#last;
  }

  /** @param {number} number */
  get(number) {
    return this.#objects.get(number) ?? null;
  }

  /**
   * For a number that must have an object.
   * @param {number} number
   */
  expect(number) {
    const object = this.get(number);
    if (object === null) {
      throw new Error(`no object has the number ${number}`);
    }
    return object;
  }

  /** @param {number} number */
  take(number) {
    const object = this.get(number);
    this.#objects.delete(number);
    return object;
  }
}
