import fc from 'fast-check'

// One seed, so that a failure is the same on every machine.
fc.configureGlobal({ seed: 20270102, numRuns: 200 })

export { fc }
