#pragma once

#include "core/lesson/lesson.h"
#include <QWidget>

namespace hashwood {

struct BuiltInLesson {
    /// That of its file, without the number.
    QString name;
    std::shared_ptr<const Lesson> lesson;
};

/// In the order of their numbers, which --lesson takes and which are therefore fixed.
const std::vector<BuiltInLesson>& builtInLessons();

/// The lessons to choose from.
class LessonShelf : public QWidget {
    Q_OBJECT

public:
    LessonShelf();

    /// Ticks them, and gives the keys to the first other.
    void showFinished(const QStringList& names);
    /// Of a lesson that was left at this step, from 0.
    void showPlace(std::size_t lesson, std::size_t step);

signals:
    void chosen(std::size_t index);
    void fileWanted();
    void sheetsWanted();

private:
    class Tile;

    std::vector<Tile*> tiles_;
};

} // namespace hashwood
