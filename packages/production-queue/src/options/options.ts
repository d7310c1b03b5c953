import type { Json } from '@rtskit/common/checks'
import type { EntityId } from '@rtskit/common/host'
import type { Catalog, Cost } from '../catalog/definitions'
import type { KnownResources, UnitName } from '../catalog/names'
import type { JobEvent } from '../events/events'
import type { ProductionRules } from '../rules/rules'
import type { Treasury } from '../treasury/treasury'

/** What `createId` is told about a new unit or site. */
export interface NewEntity<Content extends Catalog = Catalog> {
  /** The kind of job that makes it. */
  readonly kind: 'train' | 'construct'
  /** Its unit type. */
  readonly type: UnitName<Content>
  /** Its player. */
  readonly owner: number
}

/** What a {@link Production} is made with. Its callbacks may read production, but not change it. */
export interface ProductionOptions<
  Resource extends string = string,
  Content extends Catalog = Catalog<Resource>,
  Id extends EntityId = EntityId,
  Tag = Json,
> {
  /** Holds the players' resources and food. */
  readonly treasury: Treasury<Resource>
  /** Everything that can be produced. It is read once. */
  readonly catalog: Content & NoInfer<KnownResources<Content, Resource>>
  /** Default: {@link warcraftRules}. */
  readonly rules?: ProductionRules | undefined
  /** Names a new unit or site whose order was accepted. Default: `'job-1'`, `'job-2'` and so on. */
  readonly createId?: NoInfer<(entity: NewEntity<Content>) => Id> | undefined
  /** Whether a trained unit or revived hero has room to come out. Default: always. */
  readonly canExit?:
    | NoInfer<
        (
          job: JobEvent<Resource, Content, Id, Tag> & { readonly kind: 'train' | 'revive' },
        ) => boolean
      >
    | undefined
}

/** Makes `createId` a required option if the default ids, such as `'job-1'`, do not fit `Id`. */
export type CreateIdIfNeeded<Id> = `job-${number}` extends Id
  ? unknown
  : {
      /** See {@link ProductionOptions.createId}. */
      readonly createId: object
    }

/** A finished unit or building, for {@link Production.add}. */
export interface EntityOptions<
  Resource extends string = string,
  Content extends Catalog = Catalog,
> {
  /** Its player. */
  readonly owner: number
  /** Its unit type. */
  readonly type: UnitName<Content>
  /** What counts as paid for it when it is sold. Nothing is charged. Default: nothing. */
  readonly paid?: Cost<Resource> | undefined
}

/** The last argument of {@link Production.remove}. */
export interface RemoveOptions {
  /** Whether to keep a hero for revival. Other units are never kept. Default: `false`. */
  readonly revivable?: boolean | undefined
}

/** The last argument of an order. */
export interface OrderOptions<Id extends EntityId = EntityId, Tag = Json> {
  /** The id of the job, and of the unit or site that it makes. Default: a new one. */
  readonly id?: Id | undefined
  /** The host's own data, which comes back in events and survives a save. */
  readonly tag?: Tag | undefined
}

/** The last argument of {@link Production.construct}. */
export interface ConstructOptions<Id extends EntityId = EntityId, Tag = Json>
  extends OrderOptions<Id, Tag> {
  /**
   * Must be the player's own, and list the type in `builds`. Without one, any type is accepted
   * except one that the catalog offers only by training or upgrading.
   */
  readonly builder?: Id | undefined
}

/** The last argument of {@link Production.revive}. The job has the hero's id. */
export interface ReviveOptions<Tag = Json> extends Pick<OrderOptions<EntityId, Tag>, 'tag'> {
  /** The hero's level, from 1, which sets the price. Default: 1. */
  readonly level?: number | undefined
}
