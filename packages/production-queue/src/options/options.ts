import type { Json } from '@rtskit/common/checks'
import type { EntityId } from '@rtskit/common/host'
import type { Catalog, Cost, Effect, Price } from '../catalog/definitions'
import type { KnownResources, SharedQueueId, TechName, UnitName } from '../catalog/names'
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
export interface OrderOptions<
  Id extends EntityId = EntityId,
  Tag = Json,
  Resource extends string = string,
> {
  /** The id of the job, and of the unit or site that it makes. Default: a new one. */
  readonly id?: Id | undefined
  /** The host's own data, which comes back in events and survives a save. */
  readonly tag?: Tag | undefined
  /** A cost or a time for this order only, in place of the catalog's. Modifiers still apply. */
  readonly price?: Price<Resource> | undefined
}

/** The last argument of {@link Production.enqueue} and {@link Production.check}. */
export interface EnqueueOptions<
  Id extends EntityId = EntityId,
  Tag = Json,
  Resource extends string = string,
> extends OrderOptions<Id, Tag, Resource> {
  /**
   * How many to train as one job, whose units come out together. It multiplies the cost, the time
   * and the food. One job can make at most 10,000 units. Default: 1.
   */
  readonly count?: number | undefined
}

/** The last argument of {@link Production.construct}. */
export interface ConstructOptions<
  Id extends EntityId = EntityId,
  Tag = Json,
  Resource extends string = string,
> extends OrderOptions<Id, Tag, Resource> {
  /**
   * Must be the player's own, and list the type in `builds`. Without one, any type is accepted
   * except one that the catalog offers only by training or upgrading. With a `price`, such a type
   * is accepted too.
   */
  readonly builder?: Id | undefined
}

/** The last argument of {@link Production.revive}. The job has the hero's id. */
export interface ReviveOptions<Tag = Json, Resource extends string = string>
  extends Omit<OrderOptions<EntityId, Tag, Resource>, 'id'> {
  /** The hero's level, from 1, which sets the price. Default: 1. */
  readonly level?: number | undefined
}

/** Factors on one player's jobs and units. Modifiers and effects multiply together. */
export interface Modifier<
  Resource extends string = string,
  Content extends Catalog = Catalog,
  Id extends EntityId = EntityId,
> extends Effect<Resource, TechName<Content>> {
  /** The player whose jobs and units it covers. */
  readonly owner: number
  /**
   * Narrows it to one of the owner's buildings, units, sites or shared queues. The modifier ends
   * if that one is removed or changes owner.
   */
  readonly producer?: Id | SharedQueueId<Content> | undefined
  /** How many ms it lasts. Default: until it is cleared. */
  readonly duration?: number | undefined
}

/** The type of {@link Production.modifiers}. Modifiers have their own set of ids. */
export interface Modifiers<
  Resource extends string = string,
  Content extends Catalog = Catalog,
  Id extends EntityId = EntityId,
> {
  /**
   * Adds a modifier, in place of any that has this id.
   *
   * @throws If a type, resource or producer is unknown, or a factor is not from 0 to 1,000,000.
   * @example
   * ```ts continued Production
   * production.modifiers.set('low-power', { owner: 0, speed: 0.5 })
   * ```
   */
  set(id: EntityId, modifier: Modifier<Resource, Content, Id>): void
  /** Ends a modifier. Returns `true` if there was one with this id. */
  clear(id: EntityId): boolean
}
