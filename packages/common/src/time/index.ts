export * from './agenda'
export * from './clock'
export * from './deadline-heap'
