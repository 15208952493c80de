- id: discover/answered
  steps:
    - check: opening
      expect:
        rule: discover.implemented
        outcome: result
        says: a result with the server's versions and capabilities
