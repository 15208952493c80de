ElicitParams @2025-06-18: FormElicitation

ElicitParams @2025-11-25..:
  switch: mode
  default: form
  cases:
    form: FormElicitation
    url: UrlElicitation

FormElicitation @2025-06-18..:
  extends: [WithTask]
  members:
    message: string
    requestedSchema:
      extends: [WithDialect]
      members:
        type: {const: object}
        properties: {values: Field}
        required?: [string]

UrlElicitation @2025-11-25..:
  extends: [WithTask]
  members:
    message: string
    url: string
    elicitationId @2025-11-25: string

# One entry of the error that asks for URL elicitations.
RequiredElicitation @2025-11-25:
  extends: [UrlElicitation, RequestParams]
  members:
    mode: {const: url}

ElicitationCompleteParams @2025-11-25:
  members:
    elicitationId: string

ElicitResult @2025-06-18..:
  members:
    action: {enum: [accept, decline, cancel]}
    content? @2025-06-18: {values: {type: [string, number, boolean]}}
    content? @2025-11-25..: {values: {type: [string, number, boolean, array], items: string}}

Field @2025-06-18..:
  members:
    title?: string
    description?: string
  switch: type
  cases:
    string: StringField
    number: NumberField
    integer: NumberField
    boolean: {members: {default?: boolean}}
    array @2025-11-25..: MultiSelectField

# Single choices and free text share their `type`. A broken choice must not pass as free text.
StringField @2025-06-18..:
  members:
    default? @2025-11-25..: string
  either:
    enum: {members: {enum: [string], enumNames?: [string]}}
    oneOf @2025-11-25..: {members: {oneOf: [TitledOption]}}
    type:
      members:
        minLength?: number
        maxLength?: number
        format?: {enum: [email, uri, date, date-time]}
        enum?: {absent: no choices in free text}
        oneOf? @2025-11-25..: {absent: no choices in free text}

NumberField @2025-06-18..:
  members:
    minimum?: number
    maximum?: number
    default? @2025-11-25..: number

MultiSelectField @2025-11-25..:
  members:
    minItems?: number
    maxItems?: number
    default?: [string]
    items:
      either:
        enum: {members: {enum: [string], type: {const: string}}}
        anyOf: {members: {anyOf: [TitledOption]}}

TitledOption @2025-11-25..:
  members: {const: string, title: string}
