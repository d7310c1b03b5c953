import { configureGlobal } from 'fast-check'

configureGlobal({ seed: Number(process.env.SEED ?? 1) })
