- id: version/impossible-handshake
  revisions: ..2025-11-25
  connection: bare
  once: always
  capabilities: {}
  steps:
    - call: {method: initialize, params: {protocolVersion: "2999-01-01"}}
      as: offer
      expect:
        - rule: version.counter-offer
          applies: {outcome: result}
          otherwise: the server refuses a version that it does not know
          result: {protocolVersion: {$not: "2999-01-01"}}
          says: a version that the server supports
        - rule: version.counter-offer-latest
          when:
            $where: {server.newestOffered: {$type: string}}
            $any:
              - result: {protocolVersion: {$type: string, $not: "2999-01-01"}}
              # It might also refuse a client for declaring nothing, so the refusal has to be about the version.
              - error: &about-version {$any: [$mentions: "2999-01-01", $mentions: ersion, $mentions: "${server.newestOffered}"]}
              - {outcome: refused, body: *about-version}
          result: {protocolVersion: {$min: "${server.newestOffered}"}}
          says: an offer of ${server.newestOffered}, the newest version that the server agrees to
    - check: offer
      given: {result: {protocolVersion: {$type: string}}, $where: {"initialize-${offer.result.protocolVersion}": {}}}
    # The session goes on, so that the observers see how a client that declares nothing is treated.
    - notify: notifications/initialized
      wait: brief
    - check: "initialize-${offer.result.protocolVersion}"
      expect:
        rule: version.echo-supported
        result: {protocolVersion: "${offer.result.protocolVersion}"}
        says: ${offer.result.protocolVersion}, which the server itself offers to other clients

- id: version/offers-stand
  each: "${server.offered}"
  applies: {"initialize-${item}": {}}
  otherwise: the server offers no version that was asked for
  steps:
    - check: "initialize-${item}"
      expect:
        rule: version.echo-supported
        result: {protocolVersion: "${item}"}
        says: ${item}, which the server itself offers to other clients

- id: version/initialize-refused
  applies: {server.handshake: false}
  otherwise: the server has a handshake
  steps:
    - check: initialize-2025-11-25
      expect:
        rule: version.initialize-names-versions
        when: {outcome: {$in: [error, refused]}}
        $any: [error: {$mentions: "${revision}"}, body: {$mentions: "${revision}"}]
        says: a refusal that names ${revision}

- id: version/listed-handshakes
  each: [2024-11-05, 2025-03-26, 2025-06-18, 2025-11-25]
  applies: {opening.result.supportedVersions: {$contains: "${item}"}}
  otherwise: server/discover lists no handshake revision
  steps:
    - check: opening
      given: {$where: {"initialize-${item}": {}}}
      otherwise: ${item} is listed, but not among the revisions that were asked for
    - check: "initialize-${item}"
      expect:
        rule: version.dual-era-initialize
        when: {$any: [outcome: result, $where: {transport: stdio}]}
        otherwise: initialize is refused here, but another URL may serve it
        result: {protocolVersion: "${item}"}
        says: a handshake on ${item}, which server/discover lists
