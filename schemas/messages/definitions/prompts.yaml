ListPromptsResult:
  extends: [Page]
  members:
    prompts: [Prompt]

Prompt:
  extends: [Listed]
  members:
    arguments?:
      - extends: [Named]
        members:
          description?: string
          required?: boolean

GetPromptParams:
  extends: [WithInput]
  members:
    name: string
    arguments?: {values: string}

GetPromptResult:
  members:
    description?: string
    messages:
      - members: {role: Role, content: Content}
