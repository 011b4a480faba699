import { InputError, show } from "../errors.js";
import { LIMITS } from "../limits.js";
import type { Json } from "./types.js";

/** A value in a saved model, with its JSON path for error messages. */
export class Field {
  constructor(
    readonly value: unknown,
    private readonly path: string,
  ) {}

  expect(holds: boolean, what: string): void {
    if (!holds)
      throw new InputError(`the model is damaged: ${this.path || "it"} must be ${what}; got ${show(this.value)}`);
  }

  object(): Record<string, Json> {
    this.expect(typeof this.value === "object" && this.value !== null && !Array.isArray(this.value), "an object");
    return this.value as Record<string, Json>;
  }

  get(name: string): Field {
    return new Field(this.object()[name], this.path ? `${this.path}.${name}` : name);
  }

  optional<T>(read: (field: Field) => T): T | undefined {
    return this.value === undefined ? undefined : read(this);
  }

  list(length?: number): Field[] {
    const items = this.value as unknown[];
    this.expect(
      Array.isArray(items) && items.length === (length ?? items.length),
      length === undefined ? "a list" : `a list of ${length}`,
    );
    return items.map((item, k) => new Field(item, `${this.path}[${k}]`));
  }

  number(low = -10 * LIMITS.magnitude, high = 10 * LIMITS.magnitude): number {
    const value = this.value as number;
    this.expect(typeof value === "number" && value >= low && value <= high, `a number from ${low} to ${high}`);
    return value;
  }

  each<T>(read: (item: Field, k: number) => T, length?: number): T[] {
    return this.list(length).map(read);
  }

  numbers(length?: number, low?: number, high?: number): number[] {
    return this.each((item) => item.number(low, high), length);
  }

  indices(max: number, length?: number): number[] {
    return this.numbers(length, 0, max).map(Math.floor);
  }

  texts(length: number): string[] {
    return this.each((item) => item.text(), length);
  }

  text(): string {
    this.expect(typeof this.value === "string", "text");
    return this.value as string;
  }
}
