import { flowHash } from '../flow-hash'
import { hashes } from '../hashes'

window.hashes = hashes
window.flowHash = flowHash
