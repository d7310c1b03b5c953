import { isRecord } from '../checks'

// Shapes are made by functions, so that importing them runs nothing and unused ones are dropped.

/** What a part of a snapshot must look like. It checks the value in place, and copies nothing. */
export interface Shape<Value> {
  /** Completes the sentence "expected …". */
  readonly expected: string
  readonly test: (value: unknown) => value is Value
  /** For a value with parts: finds the first part that is wrong. */
  readonly findFault?: (value: unknown) => Fault | undefined
}

/** The type of the values that have a shape. */
export type ValueOf<Of> = Of extends Shape<infer Value> ? Value : never

/** A wrong value, and the keys that lead to it. */
export interface Fault {
  readonly path: readonly (string | number)[]
  readonly expected: string
  readonly value: unknown
}

type Shapes<Value> = { readonly [Key in keyof Value]-?: Shape<Value[Key]> }

/** Says what is wrong with a value that has failed `shape.test`. */
export function explain(shape: Shape<unknown>, value: unknown): Fault {
  return shape.findFault?.(value) ?? { path: [], expected: shape.expected, value }
}

function faultAt(key: string | number, shape: Shape<unknown>, value: unknown): Fault {
  const fault = explain(shape, value)
  return { ...fault, path: [key, ...fault.path] }
}

/** A value that passes one test. */
export function custom<Value>(expected: string, test: (value: unknown) => boolean): Shape<Value> {
  return { expected, test: test as Shape<Value>['test'] }
}

function withParts<Value, Outer>(
  expected: string,
  isOuter: (value: unknown) => value is Outer,
  findInside: (value: Outer) => Fault | undefined,
): Shape<Value> {
  return {
    ...custom(expected, (value) => isOuter(value) && findInside(value) === undefined),
    findFault: (value) => (isOuter(value) ? findInside(value) : undefined),
  }
}

export function orNull<Value>(shape: Shape<Value>): Shape<Value | null> {
  return {
    ...shape,
    ...custom(`${shape.expected}, or null`, (value) => value === null || shape.test(value)),
  }
}

export function arrayOf<Item>(item: Shape<Item>): Shape<readonly Item[]> {
  const { test } = item
  return withParts('an array', Array.isArray, (items) => {
    for (let i = 0; i < items.length; i++) if (!test(items[i])) return faultAt(i, item, items[i])
    return undefined
  })
}

export function tuple<Items extends unknown[]>(...items: Shapes<Items>): Shape<Readonly<Items>> {
  const shapes = items as readonly Shape<unknown>[]
  const fits = (value: unknown): value is unknown[] =>
    Array.isArray(value) && value.length === shapes.length
  return withParts(`an array of ${shapes.length}`, fits, (values) => {
    const i = shapes.findIndex((shape, i) => !shape.test(values[i]))
    return i < 0 ? undefined : faultAt(i, shapes[i] as Shape<unknown>, values[i])
  })
}

/** An object with any keys, whose values have one shape. */
export function recordOf<Item>(item: Shape<Item>): Shape<Readonly<Record<string, Item>>> {
  return withParts('an object', isRecord, (record) => {
    for (const key in record) if (!item.test(record[key])) return faultAt(key, item, record[key])
    return undefined
  })
}

/** An object with exactly these keys. */
export function object<Value extends object>(fields: Shapes<Value>): Shape<Readonly<Value>> {
  const entries = Object.entries<Shape<unknown>>(fields)
  const keys = Object.keys(fields)
  const tests = entries.map(([, shape]) => shape.test)
  // Saved objects nearly always keep the order of their keys, and one pass then checks them.
  const passesInOrder = (record: Record<string, unknown>): boolean => {
    let i = 0
    for (const key in record) if (key !== keys[i] || !tests[i++]?.(record[key])) return false
    return i === keys.length
  }
  return withParts('an object', isRecord, (record) => {
    if (passesInOrder(record)) return undefined
    for (const [key, shape] of entries) {
      if (!shape.test(record[key])) return faultAt(key, shape, record[key])
    }
    for (const key in record) {
      if (Object.hasOwn(fields, key)) continue
      return { path: [key], expected: 'no such key', value: record[key] }
    }
    return undefined
  })
}

/** Rows stored as one array for each field. */
export type Columns<Row> = { readonly [Key in keyof Row]: readonly Row[Key][] }

/** An object of columns that are equally long. `cells` has the shape of one cell of each. */
export function table<Row extends object>(cells: Shapes<Row>): Shape<Columns<Row>> {
  const entries = Object.entries<Shape<unknown>>(cells)
  const columns = object<Record<string, readonly unknown[]>>(
    Object.fromEntries(entries.map(([name, cell]) => [name, arrayOf(cell)])),
  )
  return withParts('an object', isRecord, (value) => {
    if (!columns.test(value)) return explain(columns, value)
    let rows: number | undefined
    for (const [name] of entries) {
      const column = value[name] as readonly unknown[]
      rows ??= column.length
      if (column.length === rows) continue
      return { path: [name], expected: `an array of ${rows}`, value: column }
    }
    return undefined
  })
}
