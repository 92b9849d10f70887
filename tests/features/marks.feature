Feature: Marking a guess
  A plus is a peg in the right place, and a minus is a right colour in the wrong place.
  The examples are those of Codebreaker in The RSpec Book.

  Scenario Outline: A guess gets its mark
    Given a game whose secret is <secret>
    When I guess <guess>
    Then the mark is "<mark>"

    Examples:
      | secret | guess | mark |
      | 1234   | 5555  |      |
      | 1234   | 1555  | +    |
      | 1234   | 2555  | -    |
      | 1234   | 5254  | ++   |
      | 1234   | 5154  | +-   |
      | 1234   | 2545  | --   |
      | 1234   | 5234  | +++  |
      | 1234   | 5134  | ++-  |
      | 1234   | 5124  | +--  |
      | 1234   | 5123  | ---  |
      | 1234   | 1234  | ++++ |
      | 1234   | 1243  | ++-- |
      | 1234   | 1423  | +--- |
      | 1234   | 4321  | ---- |
      | 1234   | 1155  | +    |
      | 1234   | 5115  | -    |
      | 1134   | 1155  | ++   |
      | 1134   | 5115  | +-   |
      | 1134   | 5511  | --   |
      | 1134   | 1115  | ++   |
      | 1134   | 5111  | +-   |
