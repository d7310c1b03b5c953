import type { BufferGeometry } from 'three'
import * as buildings from './buildings'
import * as creatures from './creatures'
import * as emblems from './emblems'
import type { Part } from './kit'
import * as landmarks from './landmarks'
import * as nature from './nature'
import * as people from './people'
import * as props from './props'

/** Four-character names are the ids in the game's data files. */
const makers: Record<string, () => Part> = {
  sett: people.settler,
  mili: people.levy,
  glow: people.glowmoth,
  chan: people.chanter,
  pike: people.pikeman,
  bowm: people.archer,
  ride: people.lancer,
  Ward: people.warden,
  hall: buildings.longhouse,
  keep: buildings.stronghold,
  farm: buildings.farm,
  barr: buildings.drillYard,
  forg: buildings.forge,
  shri: buildings.shrine,
  towr: buildings.watchtower,
  rune: landmarks.runedMine,
  root: landmarks.rootedMine,
  beac: landmarks.beacon,
  rift: landmarks.rift,
  mine: landmarks.goldMine,
  gloo: creatures.gloomling,
  spit: creatures.spitter,
  trix: creatures.trickster,
  brut: creatures.hulk,
  wolf: creatures.wolf,
  trol: creatures.troll,
  coin: props.purse,
  logs: props.logPile,
  edge: emblems.keenEdge,
  mail: emblems.rivetedMail,
  join: emblems.mallet,
  dril: emblems.drum,
  'load:gold': people.goldLoad,
  'load:lumber': people.lumberLoad,
  'site:scaffold': buildings.scaffold,
  'site:rally': () => props.banner(64),
  'land:pine': nature.pine,
  'land:oak': nature.oak,
  'land:stump': nature.stump,
  'land:boulder': nature.boulder,
  'land:tuft': nature.tuft,
  'land:flowers': nature.flowers,
  'flying:arrow': emblems.arrow,
  'flying:coin': emblems.coin,
  'icon:attack': emblems.crossedSwords,
  'icon:stop': emblems.stopSign,
  'icon:muster': emblems.bell,
  'icon:gold': props.coins,
  'icon:lumber': props.logPile,
  'icon:food': emblems.loaf,
}

const made = new Map<string, BufferGeometry>()

/** Built on first use. A type with no model of its own is drawn as a banner. */
export function model(name: string): BufferGeometry {
  let geometry = made.get(name)
  if (!geometry) {
    geometry = (makers[name]?.() ?? props.banner(64)).geometry
    geometry.computeVertexNormals()
    geometry.computeBoundingBox()
    made.set(name, geometry)
  }
  return geometry
}

export function modelHeight(name: string): number {
  return model(name).boundingBox?.max.z ?? 0
}
