/** The part of troika-three-text that the benchmark uses. Its package names no types. */
declare module 'troika-three-text' {
  import { type BufferGeometry, type Material, Mesh, type Object3DEventMap } from 'three'

  type Events = Object3DEventMap & { synccomplete: object }

  export class Text extends Mesh<BufferGeometry, Material, Events> {
    color: number
    fillOpacity: number
    outlineOpacity: number
    sync(): void
  }
  export class BatchedText extends Text {
    addText(text: Text): void
  }
  export function configureTextBuilder(config: { useWorker: boolean; defaultFontURL: string }): void
}
