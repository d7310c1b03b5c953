import { growth } from '../texttag/growth'
import { scriptTags, wire } from '../texttag/network'
import { frames, memory, operations } from '../texttag/pool'

const sizes = [1000, 10_000, 200_000]

for (const size of sizes) frames(size)
for (const size of sizes) operations(size)
wire()
for (const size of [100, 1000, 20_000]) scriptTags(size)
growth()
memory()
