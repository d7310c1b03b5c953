export * from './color'
export * from './markup'
export * from './resolve-text'
