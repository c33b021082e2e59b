import { hostname, networkInterfaces, type NetworkInterfaceInfo } from 'node:os'
import { PANEL_PATH } from '../../constants.ts'
import type { BridgeSettings } from '../../settings.ts'
import type { Address } from '../../setup-state.ts'

const OVERLAY = /tailscale|zerotier|^(zt|wg|utun|tun|tap|ppp)|vpn|wireguard/i
const VIRTUAL =
  /wsl|hyper-v|vmware|virtualbox|clash|mihomo|^(veth|docker|br-|bridge|virbr|vmnet|vbox|lx|cni|podman|meta)/i
/** The makers' prefixes of Hyper-V, VMware, VirtualBox and Docker. Windows lets adapters have any name. */
const VIRTUAL_MAC = /^(00:15:5d|00:50:56|0a:00:27|02:42)/i
/** Self-assigned addresses, and the range that proxy apps fake. */
const UNREACHABLE = /^(169\.254|198\.1[89])\./

type Adapters = Record<string, Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal' | 'mac'>[] | undefined>

/**
 * Where a phone might find this machine, likeliest first: the names of the user's own certificate, physical adapters,
 * the machine's name, which outlasts a change of address, then VPNs and virtual adapters.
 */
export function rankedAddresses(certified: string[] = [], adapters: Adapters = networkInterfaces()): Address[] {
  const ranked = Object.entries(adapters).flatMap(([adapter, infos = []]) =>
    infos
      .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !UNREACHABLE.test(address))
      .map(({ address: host, mac }) => ({ address: { host, adapter }, rank: rankOf(adapter, mac) })),
  )
  const named = { address: { host: localName() }, rank: 1 }
  const own = certified.map((host) => ({ address: { host }, rank: -1 }))
  return [...own, ...ranked, named].sort((a, b) => a.rank - b.rank).map(({ address }) => address)
}

/** A saved address that the machine no longer has is passed over. */
export function panelUrlOf({ publicUrl, network, address, port }: BridgeSettings, addresses: Address[]): string {
  const host = (addresses.find((known) => known.host === address) ?? addresses[0])?.host
  const direct = network === 'off' ? `http://127.0.0.1:${port}` : `${network}://${host ?? '127.0.0.1'}:${port}`
  return `${URL.parse(publicUrl)?.origin ?? direct}${PANEL_PATH}/`
}

function localName(): string {
  return `${hostname().toLowerCase().split('.')[0] ?? ''}.local`
}

function rankOf(adapter: string, mac: string): number {
  if (VIRTUAL.test(adapter) || VIRTUAL_MAC.test(mac)) return 3
  return OVERLAY.test(adapter) ? 2 : 0
}
