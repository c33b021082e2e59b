/** A model as one string, for a select or a setting. A provider's id has no slash, but a model's may. */
export function modelKey({ provider, model }: { provider: string; model: string }): string {
  return `${provider}/${model}`
}

export function modelOfKey(key: string): { provider: string; model: string } {
  const [provider = '', ...model] = key.split('/')
  return { provider, model: model.join('/') }
}
