import { heldFrames, modifiers } from '../production-queue/features'
import { crowdedFrames, memory, quietFrames, steadyFrames } from '../production-queue/frames'
import { construction, operations, saving } from '../production-queue/operations'

quietFrames()
steadyFrames()
crowdedFrames()
memory()
heldFrames()
modifiers()
for (const size of [2000, 20_000, 100_000]) saving(size)
construction()
for (const size of [100, 1000, 100_000]) operations(size)
