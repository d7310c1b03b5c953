import type { SlkFile } from '../parsers/slk'

/** The field that a four-letter code in a map's object data stands for. */
export interface FieldCode {
  readonly field: string
  /** Its place in a list that several codes share. `Buttonpos` has a code for x and one for y. */
  readonly index?: number | undefined
}

/** The codes that a catalog and a command card need, so that a map can be read alone. */
const builtInFields = {
  ugol: 'goldcost',
  ulum: 'lumbercost',
  ubld: 'bldtm',
  ufoo: 'fused',
  ufma: 'fmade',
  ubba: 'bountyplus',
  ubdi: 'bountydice',
  ubsi: 'bountysides',
  ulba: 'lumberbountyplus',
  ulbd: 'lumberbountydice',
  ulbs: 'lumberbountysides',
  upra: 'primary',
  uhpm: 'hp',
  umvs: 'spd',
  unam: 'name',
  uhot: 'hotkey',
  utip: 'tip',
  utub: 'ubertip',
  uico: 'art',
  utra: 'trains',
  ubui: 'builds',
  ures: 'researches',
  uupt: 'upgrade',
  urev: 'revive',
  udep: 'dependencyor',
  ureq: 'requires',
  urqa: 'requiresamount',
  urqc: 'requirescount',
  urq1: 'requires1',
  urq2: 'requires2',
  urq3: 'requires3',
  urq4: 'requires4',
  urq5: 'requires5',
  urq6: 'requires6',
  urq7: 'requires7',
  urq8: 'requires8',
  glvl: 'maxlevel',
  gglb: 'goldbase',
  gglm: 'goldmod',
  glmb: 'lumberbase',
  glmm: 'lumbermod',
  gtib: 'timebase',
  gtim: 'timemod',
  greq: 'requires',
  grqc: 'requiresamount',
  gnam: 'name',
  ghk1: 'hotkey',
  gtp1: 'tip',
  gub1: 'ubertip',
  gar1: 'art',
}

/** The built-in codes, and those of a metadata table such as `UnitMetaData.slk`. */
export function fieldCodes(metadata: SlkFile | undefined): Map<string, FieldCode> {
  const rows = (metadata?.ids ?? []).map((code) => ({
    code,
    field: `${metadata?.get(code, 'field')}`.toLowerCase(),
    index: Number(metadata?.get(code, 'index')),
  }))
  const listFields = new Set(rows.filter(({ index }) => index > 0).map(({ field }) => field))
  const codes = new Map<string, FieldCode>()
  for (const { code, field, index } of rows) {
    codes.set(code, { field, index: listFields.has(field) && index >= 0 ? index : undefined })
  }
  for (const [code, field] of Object.entries(builtInFields)) codes.set(code, { field })
  return codes
}
