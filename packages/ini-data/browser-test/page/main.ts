import { GameData, parseIni } from '../../src'
import { openMap } from '../../src/map'

const input = document.querySelector('input')
const output = document.querySelector('output')

input.addEventListener('change', async () => {
  const [file] = input.files
  try {
    const data = new GameData([openMap(await file.arrayBuffer(), { file: file.name })])
    output.value = JSON.stringify([data.economyRules(), data.catalog(), data.panelTheme()])
  } catch (error) {
    output.value = `${error}`
  }
})

Object.assign(window, { parseIni })
