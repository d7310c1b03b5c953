import { TextTagMesh } from '@rtskit/texttag/three'
import * as THREE from 'three'
import { plantFlag, step, tags, units } from './skirmish'

const renderer = new THREE.WebGLRenderer({ antialias: true })
document.body.append(renderer.domElement)

// The skirmish is in the x-y plane, so z is up.
const camera = new THREE.PerspectiveCamera(40, 1, 10, 5000)
camera.position.set(0, -400, 450)
camera.lookAt(0, 0, 0)

const scene = new THREE.Scene()
const sun = new THREE.DirectionalLight('#ffffff', 2)
sun.position.set(1, -1, 2)
scene.background = new THREE.Color('#2b3a33')
scene.add(sun, new THREE.AmbientLight())
const shape = new THREE.SphereGeometry(14)
const bodies = units.map((unit) => {
  const body = new THREE.Mesh(shape, new THREE.MeshLambertMaterial({ color: unit.color }))
  scene.add(body)
  return { unit, body }
})
scene.add(new TextTagMesh(tags))

function resize(): void {
  renderer.setPixelRatio(devicePixelRatio)
  renderer.setSize(innerWidth, innerHeight)
  camera.aspect = innerWidth / innerHeight
  camera.updateProjectionMatrix()
}
resize()
addEventListener('resize', resize)

const ground = new THREE.Plane(new THREE.Vector3(0, 0, 1))
const pointer = new THREE.Raycaster()
renderer.domElement.addEventListener('pointerdown', ({ x, y }) => {
  const onScreen = new THREE.Vector2((x / innerWidth) * 2 - 1, 1 - (y / innerHeight) * 2)
  pointer.setFromCamera(onScreen, camera)
  const at = pointer.ray.intersectPlane(ground, new THREE.Vector3())
  if (at) plantFlag(at)
})

let last: number | undefined
renderer.setAnimationLoop((now) => {
  step(now - (last ?? now))
  last = now
  for (const { unit, body } of bodies) body.position.set(unit.x, unit.y, 0)
  renderer.render(scene, camera)
})
