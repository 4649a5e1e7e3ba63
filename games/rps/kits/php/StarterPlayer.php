<?php

declare(strict_types=1);

namespace Hackathon\PlayerIA;

/**
 * joute supplies Player, and speaks the protocol for this class. It seeds mt_rand(), array_rand()
 * and shuffle(), so that a match can be played again.
 *
 * $this->result also has getNbRound(), getLastChoiceFor($side), getLastScoreFor($side),
 * getScoresFor($side) and getStatsFor($side), where $side is $this->mySide or $this->opponentSide.
 * getStatsFor($side) has that player's name, and getPayoff()[$mine][$theirs] is your gain.
 */
class StarterPlayer extends Player
{
    private const MOVES = ['rock', 'paper', 'scissors'];

    /** @var string */
    protected $mySide;
    /** @var string */
    protected $opponentSide;
    /** @var \Hackathon\Game\Result */
    protected $result;

    public function getChoice(): string
    {
        // Expect the opponent to play each move as often as it has so far.
        // A first improvement: look at its last few moves only.
        $theirs = $this->result->getChoicesFor($this->opponentSide) ?: self::MOVES;
        $expected = $theirs[array_rand($theirs)];

        $payoff = $this->result->getPayoff();
        $best = 'rock';
        foreach (self::MOVES as $move) {
            if ($payoff[$move][$expected] > $payoff[$best][$expected]) {
                $best = $move;
            }
        }
        return $best;
    }
}
