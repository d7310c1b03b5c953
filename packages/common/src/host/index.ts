export * from './entity-id'
export * from './position'
