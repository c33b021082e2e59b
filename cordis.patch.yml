# The root row has the bare package name, because hosts serve a web bundle only for that.
- insert:
    - id: sidekick
      name: dsh-sidekick
    - id: quote-ask
      name: dsh-sidekick/quote-ask
    - id: openai-bridge
      name: dsh-sidekick/openai-bridge
    - id: floating-assistant
      name: dsh-sidekick/floating-assistant
    - id: context-layer
      name: dsh-sidekick/context-layer
