<?php

declare(strict_types=1);

namespace Hackathon\PlayerIA;

use Hackathon\Game\Result;

require __DIR__ . '/Choices.php';

/**
 * The class that every entry extends.
 *
 * Entries declare $mySide, $opponentSide and $result as they please, and override these methods
 * without return types. PHP would refuse them if this class declared either.
 *
 * @property string $mySide
 * @property string $opponentSide
 * @property Result $result
 */
#[\AllowDynamicProperties]
abstract class Player
{
    use \Joute\Choices;

    /** @return string */
    protected function getChoice()
    {
        return Result::MOVES[0];
    }

    /** @return string */
    public function getName()
    {
        return str_replace('Player', '', (new \ReflectionClass($this))->getShortName());
    }

    /** @return string */
    public function getSide()
    {
        return $this->mySide;
    }

    /** @return void */
    public function setSide(string $side)
    {
        [$this->mySide, $this->opponentSide] = [$side, Result::otherSide($side)];
    }

    /** @return void */
    public function updateResult(Result $result)
    {
        $this->result = $result;
    }

    /** @return void */
    protected function prettyDisplay()
    {
        $choices = $gains = [];
        foreach ([$this->mySide, $this->opponentSide] as $side) {
            $name = $this->result->getStatsFor($side)['name'];
            $choices[] = "$name played {$this->result->getLastChoiceFor($side)}";
            $gains[] = "$name gained {$this->result->getLastScoreFor($side)}";
        }
        printf("Round %d: %s\n%s\n", $this->result->getNbRound(), implode(', ', $choices), implode(', ', $gains));
    }
}
