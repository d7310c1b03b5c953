import { defineComponent, h, onMounted, onUnmounted, ref } from 'vue'

/** A file in `live/`. It fills the element, and returns what to do in each frame. */
interface Example {
  start(element: HTMLElement): (ms: number) => void
}

/** A longer frame, as after a hidden tab, counts as this many ms. */
const longestFrame = 100

/** Runs the example of this name for as long as it is on the page. */
export const LiveExample = defineComponent(
  (props: { name: string }) => {
    const element = ref<HTMLElement>()
    let request = 0
    onMounted(async () => {
      const example: Example = await import(`../../live/${props.name}.ts`)
      if (!element.value) return
      const update = example.start(element.value)
      let last = performance.now()
      request = requestAnimationFrame(function frame(now) {
        update(Math.min(Math.max(0, now - last), longestFrame))
        last = now
        request = requestAnimationFrame(frame)
      })
    })
    onUnmounted(() => cancelAnimationFrame(request))
    return () => h('div', { ref: element, class: 'live-example' })
  },
  { props: ['name'] },
)
