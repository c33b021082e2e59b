import assert from 'node:assert/strict'
import { test } from 'node:test'
import { panelUrlOf, rankedAddresses } from '../../../../plugins/openai-bridge/host/network/addresses.ts'

const adapter = (address, mac = 'a4:83:e7:00:00:01') => [
  { address, mac, family: 'IPv4', internal: address.startsWith('127') },
]

test('physical adapters come before VPNs and virtual ones, and addresses that lead nowhere are left out', () => {
  const ranked = rankedAddresses([], {
    'vEthernet (WSL)': adapter('172.20.0.1'),
    '以太网 2': adapter('192.168.56.1', '0a:00:27:00:00:05'),
    Tailscale: adapter('100.64.0.7'),
    lo: adapter('127.0.0.1'),
    Mihomo: adapter('198.18.0.1'),
    Ethernet: adapter('169.254.3.4'),
    WLAN: adapter('192.168.1.9'),
  })
  assert.deepEqual(
    ranked.flatMap((address) => address.adapter ?? []),
    ['WLAN', 'Tailscale', 'vEthernet (WSL)', '以太网 2'],
  )
})

test('the saved address is used while the machine has it, and a public URL goes before all', () => {
  const addresses = [{ host: '10.0.0.2' }, { host: '10.0.0.3' }]
  const urlWith = (changes) =>
    panelUrlOf({ network: 'https', port: 9, address: '', publicUrl: '', ...changes }, addresses)
  assert.equal(urlWith({ address: '10.0.0.3' }), 'https://10.0.0.3:9/bridge/')
  assert.equal(urlWith({ address: '10.9.9.9' }), 'https://10.0.0.2:9/bridge/')
  assert.equal(urlWith({ network: 'off' }), 'http://127.0.0.1:9/bridge/')
  assert.equal(urlWith({ publicUrl: 'HTTPS://Dsh.example.com/bridge/' }), 'https://dsh.example.com/bridge/')
})
