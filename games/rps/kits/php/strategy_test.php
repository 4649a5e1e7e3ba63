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

function itAnswersRockWithPaper(): void
{
    $result = new class {
        /** @return list<string> */
        public function getChoicesFor(string $side): array
        {
            return ['rock'];
        }

        /** @return array<string, array<string, int>> */
        public function getPayoff(): array
        {
            return [
                'rock' => ['rock' => 1, 'paper' => 0, 'scissors' => 5],
                'paper' => ['rock' => 5, 'paper' => 1, 'scissors' => 0],
                'scissors' => ['rock' => 0, 'paper' => 5, 'scissors' => 1],
            ];
        }
    };
    assertSame('paper', (new StarterPlayer($result))->getChoice());
}

itAnswersRockWithPaper();
