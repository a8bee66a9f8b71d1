<!-- Fans to the left, then to the right, and needles down the middle. -->
<bulletml>
  <action label="top1">
    <repeat>
      <times>9999</times>
      <action>
        <repeat>
          <times>2 + $rank * 4</times>
          <action>
            <fire>
              <direction type="aim">-61</direction>
              <speed>1.4 + $rank * 0.6</speed>
              <bullet label="rice"/>
            </fire>
            <repeat>
              <times>4 + $rank * 8</times>
              <action>
                <fire>
                  <direction type="sequence">70 / (4 + $rank * 8)</direction>
                  <speed>1.4 + $rank * 0.6</speed>
                  <bullet label="rice"/>
                </fire>
              </action>
            </repeat>
            <wait>9</wait>
          </action>
        </repeat>
        <wait>36 - $rank * 20</wait>
        <repeat>
          <times>2 + $rank * 4</times>
          <action>
            <fire><direction type="aim">-9</direction><speed>1.4 + $rank * 0.6</speed><bullet label="rice"/></fire>
            <repeat>
              <times>4 + $rank * 8</times>
              <action>
                <fire>
                  <direction type="sequence">70 / (4 + $rank * 8)</direction>
                  <speed>1.4 + $rank * 0.6</speed>
                  <bullet label="rice"/>
                </fire>
              </action>
            </repeat>
            <wait>9</wait>
          </action>
        </repeat>
        <wait>36 - $rank * 20</wait>
        <fire><direction type="aim">-20</direction><speed>1.6</speed><bullet label="ring"/></fire>
        <repeat>
          <times>2</times>
          <action>
            <fire><direction type="sequence">20</direction><speed>1.6</speed><bullet label="ring"/></fire>
          </action>
        </repeat>
        <wait>28 - $rank * 16</wait>
      </action>
    </repeat>
  </action>
  <action label="top2">
    <repeat>
      <times>9999</times>
      <action>
        <wait>120 - $rank * 40</wait>
        <fire>
          <direction type="aim">0</direction>
          <speed>1.9 + $rank * 0.5</speed>
          <bullet label="needle"/>
        </fire>
        <repeat>
          <times>1 + $rank * 3</times>
          <action>
            <wait>5</wait>
            <fire>
              <direction type="aim">$rand * 16 - 8</direction>
              <speed>1.9 + $rank * 0.5</speed>
              <bullet label="needle"/>
            </fire>
          </action>
        </repeat>
      </action>
    </repeat>
  </action>
</bulletml>
