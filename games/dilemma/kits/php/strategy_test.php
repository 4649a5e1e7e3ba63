<?php

declare(strict_types=1);

namespace Hackathon\PlayerIA;

/** Stands in for the class that joute supplies. */
abstract class Player
{
    /** @var string */
    protected $mySide;
    /** @var string */
    protected $opponentSide;
    /** @var object */
    protected $result;

    public function __construct(object $result)
    {
        $this->mySide = 'a';
        $this->opponentSide = 'b';
        $this->result = $result;
    }

    protected function friendChoice(): string
    {
        return 'friend';
    }

    protected function foeChoice(): string
    {
        return 'foe';
    }
}

require __DIR__ . '/StarterPlayer.php';

/**
 * @param mixed $expected
 * @param mixed $actual
 */
function assertSame($expected, $actual): void
{
    if ($expected !== $actual) {
        throw new \AssertionError('expected ' . json_encode($expected) . ', but got ' . json_encode($actual));
    }
}

function itIsAFriendToAFriend(): void
{
    $result = new class {
        public function getLastChoiceFor(string $side): string
        {
            return $side === 'a' ? 'foe' : 'friend';
        }
    };
    assertSame('friend', (new StarterPlayer($result))->getChoice());
}

itIsAFriendToAFriend();
