import { expect, type Page, test } from '@playwright/test'

/** In the page: what is off the screen, covers another panel, or is too small for a finger. */
function findMisfits() {
  const dialog = document.querySelector('dialog[open]')
  const shown = (selector: string) =>
    [...(dialog ?? document).querySelectorAll(selector)]
      .filter((element) => element.checkVisibility())
      .map((element) => ({
        name: element.ariaLabel || element.className || element.textContent,
        ...element.getBoundingClientRect().toJSON(),
      }))
  const panels = shown('.hud .panel:not(.tip, small), .roster, .touch-bar, .panels')
  const buttons = shown('button:not(.resources *)')
  const meet = (a, b) =>
    a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1
  const isOff = ({ left, right, top, bottom }) =>
    left < 0 || right > screen.width || (!dialog && (top < 0 || bottom > innerHeight))
  return [
    ...[...panels, ...buttons, ...shown('.tip')].filter(isOff).map(({ name }) => `${name} is off`),
    ...buttons
      .filter((box) => Math.min(box.width, box.height) < 34)
      .map(({ name }) => `${name} is small`),
    ...panels.flatMap((a, i) =>
      panels.slice(i + 1).flatMap((b) => (meet(a, b) ? `${a.name} covers ${b.name}` : [])),
    ),
    ...(dialog?.scrollWidth > dialog?.clientWidth ? ['the dialog scrolls sideways'] : []),
  ]
}

/** Also keeps a screenshot under this name. */
export async function expectToFit(page: Page, name: string) {
  await page.screenshot({ path: test.info().outputPath(`${name}.png`) })
  expect.soft(await page.evaluate(findMisfits), name).toEqual([])
}
