import type { VNode } from 'preact'
import { alignments, cullRules, fonts, iconNames, ranges, sides } from './choices'
import { Choice, ColorField, hexOf, Slider, Switch, Vector } from './inputs'
import { change, changePart, shownStyle } from './style-changes'

function Letters(): VNode {
  const { color, gradient, font, fontSize, fontWeight, italic, align, markup } = shownStyle.value
  return (
    <>
      <ColorField label="color" value={color} set={(color) => change({ color })} />
      <Switch
        label="gradient"
        value={!!gradient}
        set={(on) => change({ gradient: on && ['#ffffff', hexOf(color)] })}
      >
        {gradient && (
          <>
            <ColorField
              label="top"
              value={gradient[0]}
              set={(top) => change({ gradient: [top, hexOf(gradient[1])] })}
            />
            <ColorField
              label="bottom"
              value={gradient[1]}
              set={(bottom) => change({ gradient: [hexOf(gradient[0]), bottom] })}
            />
          </>
        )}
      </Switch>
      <Choice label="font" options={fonts} value={font} set={(font) => change({ font })} />
      <Slider
        label="fontSize"
        range={ranges.size}
        value={fontSize}
        set={(fontSize) => change({ fontSize })}
      />
      <Slider
        label="fontWeight"
        range={ranges.fontWeight}
        value={fontWeight}
        set={(fontWeight) => change({ fontWeight })}
      />
      <Choice label="align" options={alignments} value={align} set={(align) => change({ align })} />
      <Switch label="italic" value={italic} set={(italic) => change({ italic })} />
      <Switch
        label="markup"
        hint="reads |cAARRGGBB, |r and |n"
        value={markup}
        set={(markup) => change({ markup })}
      />
    </>
  )
}

function Decorations(): VNode {
  const { shadow, outline, icon } = shownStyle.value
  return (
    <>
      <Switch label="shadow" value={!!shadow} set={(on) => change({ shadow: on && {} })}>
        {shadow && (
          <>
            <ColorField
              label="color"
              value={shadow.color}
              set={(color) => changePart('shadow', { color })}
            />
            <Vector
              label="offset"
              range={ranges.shadowOffset}
              value={shadow.offset}
              set={(offset) => changePart('shadow', { offset })}
            />
            <Slider
              label="blur"
              range={ranges.blur}
              value={shadow.blur}
              set={(blur) => changePart('shadow', { blur })}
            />
          </>
        )}
      </Switch>
      <Switch
        label="outline"
        value={!!outline}
        set={(on) => change({ outline: on && { width: 2 } })}
      >
        {outline && (
          <>
            <ColorField
              label="color"
              value={outline.color}
              set={(color) => changePart('outline', { color })}
            />
            <Slider
              label="width"
              range={ranges.outlineWidth}
              value={outline.width}
              set={(width) => changePart('outline', { width })}
            />
          </>
        )}
      </Switch>
      <Switch label="icon" value={!!icon} set={(on) => change({ icon: on && { name: 'coin' } })}>
        {icon && (
          <>
            <Choice
              label="name"
              options={iconNames}
              value={icon.name}
              set={(name) => changePart('icon', { name })}
            />
            <Choice
              label="side"
              options={sides}
              value={icon.side}
              set={(side) => changePart('icon', { side })}
            />
            <Slider
              label="size"
              range={ranges.size}
              value={icon.size}
              set={(size) => changePart('icon', { size })}
            />
          </>
        )}
      </Switch>
    </>
  )
}

function CameraEffects(): VNode {
  const { distanceScale, cull } = shownStyle.value
  return (
    <>
      <Switch
        label="distanceScale"
        hint="the top is further away"
        value={!!distanceScale}
        set={(on) => change({ distanceScale: on && { at: 500 } })}
      >
        {distanceScale && (
          <>
            <Slider
              label="at"
              range={ranges.distance}
              value={distanceScale.at}
              set={(at) => changePart('distanceScale', { at })}
            />
            <Slider
              label="min"
              range={ranges.smallestScale}
              value={distanceScale.min}
              set={(min) => changePart('distanceScale', { min })}
            />
            <Slider
              label="max"
              range={ranges.largestScale}
              value={distanceScale.max}
              set={(max) => changePart('distanceScale', { max })}
            />
          </>
        )}
      </Switch>
      <Choice label="cull" options={cullRules} value={cull} set={(cull) => change({ cull })} />
      <small>To see cull at work, raise Spread until units are outside the view.</small>
    </>
  )
}

export function LookForm(): VNode {
  return (
    <section>
      <h2>Look</h2>
      <Letters />
      <Decorations />
      <CameraEffects />
    </section>
  )
}
