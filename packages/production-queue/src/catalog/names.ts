import type { Catalog } from './definitions'

// These types read names from the type of a catalog. They have no code.

type KeysOf<Section> = Section extends object ? `${keyof Section & (string | number)}` : never

type Field<Definition, Key extends string> = Definition extends unknown
  ? Definition[Key & keyof Definition]
  : never

type ValuesOf<Section> = Section extends readonly (infer Item)[]
  ? Item
  : Section extends object
    ? Section[keyof Section]
    : never

/** The unit types of a catalog. It is `string` if the catalog's type does not list them. */
export type UnitName<Content extends Catalog = Catalog> = KeysOf<Content['units']>

/** The researches of a catalog. It is `string` if the catalog's type does not list them. */
export type ResearchName<Content extends Catalog = Catalog> = KeysOf<Field<Content, 'research'>>

/** The shared queues of a catalog. It is `string` if the catalog's type does not list them. */
export type QueueName<Content extends Catalog = Catalog> = KeysOf<Field<Content, 'queues'>>

/** The id of one player's shared queue. It can be used wherever the id of a producer can. */
export type SharedQueueId<Content extends Catalog = Catalog> =
  `queue:${number}:${QueueName<Content>}`

/** What can be ordered: a unit type or a research. */
export type OrderName<Content extends Catalog = Catalog> = UnitName<Content> | ResearchName<Content>

/** What can be counted or limited: a unit type, a research or a group. */
export type TechName<Content extends Catalog = Catalog> =
  OrderName<Content> | KeysOf<Field<Content, 'groups'>>

type LevelsIn<Content extends Catalog> = ValuesOf<
  Field<ValuesOf<Field<Content, 'research'>>, 'levels'>
>

type PricesIn<Content extends Catalog> =
  | ValuesOf<Content['units']>
  | ValuesOf<Field<ValuesOf<Content['units']>, 'upgradesTo'>>
  | LevelsIn<Content>
  | ValuesOf<Field<LevelsIn<Content>, 'effects'>>

type UnknownResourceIn<Content extends Catalog, Resource extends string> = Exclude<
  KeysOf<Field<PricesIn<Content>, 'cost' | 'yields' | 'stores'>>,
  Resource
>

/**
 * Makes a misspelt resource in a catalog a compile error that names it. For any other
 * catalog it is `unknown`, which allows everything.
 */
export type KnownResources<Content extends Catalog, Resource extends string> = [
  UnknownResourceIn<Content, Resource>,
] extends [never]
  ? unknown
  : string extends UnknownResourceIn<Content, Resource>
    ? unknown
    : {
        /** The name that the treasury does not have. */
        readonly unknownResource: UnknownResourceIn<Content, Resource>
      }
