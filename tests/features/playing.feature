Feature: Playing a game
  Every scenario is played in the window and in the terminal.

  Scenario: The game greets me
    Given a game under honest rules that shows its code
    Then I am invited to make the first guess

  Scenario Outline: Guesses made from the shown code
    Given a game under honest rules that shows its code
    When I make a guess with <blacks> exact and <whites> misplaced
    Then the mark is "<mark>"
    And play goes on at row 2

    Examples:
      | blacks | whites | mark |
      | 0      | 0      |      |
      | 0      | 4      | ---- |
      | 2      | 2      | ++-- |

  Scenario: The code wins
    Given a game under honest rules that shows its code
    When I guess the code
    Then the mark is "++++"
    And I read "YOU WON" with the code

  Scenario: Twelve wrong guesses lose
    Given a game under honest rules that shows its code
    When I make 12 wrong guesses
    Then I read "YOU LOSE" with the code

  Scenario: The last row can still win
    Given a game under honest rules that shows its code
    When I make 11 wrong guesses
    And I guess the code
    Then I read "YOU WON" with the code

  Scenario Outline: A bad guess costs no turn
    Given a game whose secret is 1234
    When I guess <guess>
    Then I am told "<reason>"
    And play goes on at row 1

    Examples:
      | guess | reason              |
      | 123   | Too short           |
      | 12345 | Too long            |
      | abcd  | "a" is not a colour |
      | 1230  | "0" is not a colour |
      | 1237  | "7" is not a colour |

  Scenario Outline: Calling the computer a cheater
    Given a game under <rules> rules that shows its code
    When I make <count> wrong guesses
    And I accuse the computer
    Then I read "<reply>" with the code

    Examples:
      | rules    | count | reply          |
      | honest   | 2     | Tere fere.     |
      | cheating | 2     | You caught me! |
      | cheating | 0     | You caught me! |

  Scenario: Reset gives back every row
    Given a game under honest rules that shows its code
    When I make 10 wrong guesses
    And I reset the game
    And I make 5 wrong guesses
    Then play goes on at row 6
