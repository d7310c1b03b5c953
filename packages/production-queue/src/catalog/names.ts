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

/** What can be ordered: a unit type or a research. */
export type OrderName<Content extends Catalog = Catalog> = UnitName<Content> | ResearchName<Content>

/** What can be counted or limited: a unit type, a research or a group. */
export type TechName<Content extends Catalog = Catalog> =
  OrderName<Content> | KeysOf<Field<Content, 'groups'>>

type PricesIn<Content extends Catalog> =
  | ValuesOf<Content['units']>
  | ValuesOf<Field<ValuesOf<Content['units']>, 'upgradesTo'>>
  | ValuesOf<Field<ValuesOf<Field<Content, 'research'>>, 'levels'>>

type UnknownResourceIn<Content extends Catalog, Resource extends string> = Exclude<
  KeysOf<Field<PricesIn<Content>, 'cost'>>,
  Resource
>

/**
 * Makes a misspelt resource in a catalog's costs a compile error that names it. For any other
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
