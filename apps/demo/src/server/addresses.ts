import type { IncomingMessage } from 'node:http'
import ipaddr from 'ipaddr.js'
import proxyAddr from 'proxy-addr'

/** One home usually gets all the IPv6 addresses that share their first 56 bits. */
const homePrefixBits = 56

/**
 * Returns a function that tells where a request came from. It believes `X-Forwarded-For` only as
 * far as the header was written by `trustedProxies`, which are addresses or subnets.
 */
export function addressReader(
  trustedProxies: readonly string[],
): (request: IncomingMessage) => string {
  const isTrusted = proxyAddr.compile([...trustedProxies])
  return (request) => {
    const text = proxyAddr(request, isTrusted)
    if (!ipaddr.isValid(text)) return text
    const address = ipaddr.process(text)
    if (address.kind() === 'ipv4') return address.toString()
    return ipaddr.IPv6.networkAddressFromCIDR(`${address}/${homePrefixBits}`).toString()
  }
}
