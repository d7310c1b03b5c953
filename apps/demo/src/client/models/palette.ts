import { glowing } from './kit'

export const skin = '#f2c29b'
export const leather = '#6f4a30'
export const wood = '#9a6a3e'
export const darkWood = '#5c3d28'
export const straw = '#e6c268'
export const plaster = '#f0e2c4'
export const stone = '#a9adb8'
export const darkStone = '#70768a'
export const steel = '#dde5f0'
export const brass = '#f5c445'
export const shadow = '#201a26'
export const leaf = '#58a84a'

export const lamplight = glowing('#ffdf8a')
export const gold = glowing('#ffd23e')
export const fire = glowing('#ff8f2e')
export const runelight = glowing('#8ff0ff')
export const mothlight = glowing('#d6ff9e')
export const gloomlight = glowing('#ff6bf0')
